export default {
  coach: "Coach",
  progress: "Lesson progress",
  watch: "Watch the table…",
  next: "Next",
  play: "Deal me in",
  leave: "End the lesson",
  notYet: "Not yet!",
  offScript: "Allowed, but follow the coach for now",
};
