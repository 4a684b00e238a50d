export default {
  aim: "Be the first to play all your cards, and you win.",
  shape: "Match the shape on the pile: tap your circle 7.",
  number: "Or match the number: Ada played a 3, so tap your square 3.",
  market: "You have no square and no 13, so draw from the market.",
  holdOn: "A 1 means “Hold on”: play yours, and Ada misses a turn.",
  pickTwo: "A 2 means “Pick two”: play yours, and Ada draws two cards.",
  whot: "A Whot is wild: play it and ask for Star, the shape you hold.",
  lastCard: "One card left! Tap “Last card!”, or you would draw two.",
  win: "Ada had to play a star, so play your star 4 to win.",
  end: "You won, and that is Whot! Now a real game?",
};
