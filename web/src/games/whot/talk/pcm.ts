export default {
  pickTwo: "Pick two!",
  holdOn: "Hold on!",
  suspension: "Suspension!",
  shopping: "Buy bread for me!",
  whyMe: "Na only me waka come?",
  checkUp: "Check up!",
};
