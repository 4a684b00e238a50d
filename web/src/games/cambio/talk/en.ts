export default {
  snap: "Snap!",
  myFour: "That was my four!",
  forgot: "I forgot my cards!",
  tooSlow: "Too slow!",
  thanks: "Thanks for the card!",
  dare: "Call it, I dare you!",
};
