export default {
  coach: "Coach",
  progress: "Where lesson reach",
  watch: "Dey watch di table…",
  next: "Next",
  play: "Share for me",
  leave: "Stop di lesson",
  notYet: "Wait first!",
  offScript: "E dey allowed, but follow coach for now",
};
