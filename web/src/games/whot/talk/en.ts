export default {
  pickTwo: "Pick two!",
  holdOn: "Hold on!",
  suspension: "Suspension!",
  shopping: "Happy shopping!",
  whyMe: "Why always me?",
  checkUp: "Check up!",
};
