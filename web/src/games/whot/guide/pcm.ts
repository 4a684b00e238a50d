export default {
  shape: "Finish your cards first to win. Follow di shape for pile: tap your circle 7.",
  market: "If you get, you must play. You no get circle or 13, so tap market.",
  number: "Ada 14 na “General market”: you pick one. Number dey match too, so play your 14.",
  holdOn: "1 na “Hold on”: play your own, Ada go miss turn.",
  pickTwo: "2 na “Pick two”: play your own. Na only another 2 fit defend am.",
  pickThree: "5 na “Pick three”, and nothing fit defend am: play your own.",
  whot: "Whot fit land anywhere: play am and call Star, di shape wey you hold.",
  lastCard: "Tap “Last card!” For real game you get three seconds, or you go pick two.",
  win: "Ada don play star by force, so play your star 4 make you win.",
  end: "You don win, na Whot be dat! Make we play real game?",
};
