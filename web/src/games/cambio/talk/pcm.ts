export default {
  snap: "Snap!",
  myFour: "Na my four be dat!",
  forgot: "I don forget my card!",
  tooSlow: "You too slow!",
  thanks: "Thank you for di card!",
  dare: "Call am if you get mind!",
};
