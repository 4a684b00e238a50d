export default {
  shape: "Be first to play all your cards. Match the pile’s shape: tap your circle 7.",
  market: "If you can play, you must. You have no circle and no 13, so tap the market.",
  number: "Ada’s 14, “General market”, gave you a card. Numbers match too: tap your 14.",
  holdOn: "A 1 means “Hold on”: play yours, and Ada misses a turn.",
  pickTwo: "A 2 means “Pick two”: play yours. Only another 2 can pass it on.",
  pickThree: "A 5 means “Pick three”, and nothing answers it: play yours.",
  whot: "A Whot is wild: play it and ask for Star, the shape you hold.",
  lastCard: "Tap “Last card!” In a real game you have three seconds, or you draw two.",
  win: "Ada had to play a star, so play your star 4 to win.",
  end: "You won, and that is Whot! Now a real game?",
};
