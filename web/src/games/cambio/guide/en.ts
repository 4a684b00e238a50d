export default {
  look: "The lowest total wins. You get one look at your cards: tap any two.",
  remember: "A king, worth 13, and a 5. Remember where they are, and tap Put down.",
  draw: "Your turn starts with a new card: tap the deck.",
  replace: "A 2 is far lower than your king: tap where the king lies to replace it.",
  snap: "Ada threw a 5, and you have a 5: tap yours to snap it away!",
  snapped: "Good! A real game gives you three seconds, and a wrong snap adds a card.",
  drawAgain: "Your turn again: tap the deck.",
  discard: "Discard a 7 or higher to use its ability: tap Discard.",
  ability: "A 7 lets you see one of your cards: tap the one with the ring.",
  seen: "A 3, so this hand is low. Put it down: a real look lasts five seconds.",
  call: "Think you are lowest? Call Cambio, and Ada gets one last turn.",
  end: "As the cards turn over, your 6 will win. Now a real game?",
};
