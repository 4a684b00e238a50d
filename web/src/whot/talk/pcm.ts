export default {
  pickTwo: "Pick two!",
  holdOn: "Hold on!",
  suspension: "Suspension!",
  shopping: "Buy something for me!",
  whyMe: "Na only me waka come?",
  checkUp: "Check up!",
};
