export default {
  pickTwo: "Pick two!",
  holdOn: "Hold on!",
  suspension: "Suspension!",
  shopping: "Enjoy your shopping!",
  whyMe: "Why always me?",
  checkUp: "Check up!",
};
