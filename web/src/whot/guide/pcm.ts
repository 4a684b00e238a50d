export default {
  aim: "Finish all your cards first, and you don win.",
  shape: "Follow di shape for pile: tap your circle 7.",
  number: "Or follow di number: Ada play 3, so tap your square 3.",
  market: "You no get square and you no get 13, so go market.",
  holdOn: "1 na “Hold on”: play your own, Ada go miss turn.",
  pickTwo: "2 na “Pick two”: play your own, Ada go pick two cards.",
  whot: "Whot fit land anywhere: play am and call Star, di shape wey you hold.",
  lastCard: "E remain one! Tap “Last card!”, or you go pick two.",
  win: "Ada don play star by force, so play your star 4 make you win.",
  end: "You don win, na Whot be dat! Make we play real game?",
};
