export default {
  look: "Who low pass go win. You fit look your cards once: tap any two.",
  remember: "King wey be 13, and 5. Hold where dem dey for head, then tap Cover am.",
  draw: "Na new card dey start your turn: tap di deck.",
  replace: "2 low pass your king well well: tap where di king dey to change am.",
  snap: "Ada troway 5, and you get 5: tap am to snap am comot!",
  snapped: "Correct! Real game go give you three seconds, and wrong snap go add one card.",
  drawAgain: "Na you again: tap di deck.",
  discard: "Troway 7 or anything wey pass am to use im power: tap Troway.",
  ability: "7 go let you see one of your cards: tap di one wey get ring.",
  seen: "Na 3, so dis hand low. Cover am: for real game, look na five seconds.",
  call: "You feel say you low pass? Call Cambio, Ada go get one last turn.",
  end: "As cards dey open, your 6 go win. Make we play real game?",
};
