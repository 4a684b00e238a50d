/** Needed away from its table. */
export const cover = {
  highcard: {
    pitch: "The highest card takes the trick.",
    presets: { classic: { name: "Classic", about: "Three cards each." } },
    phrases: { beatThat: "Beat that!" },
  },
};

/** Needed from the deal on. */
export const table = {
  highcard: {
    yourHand: "Your hand",
    tricks_one: "{{count}} trick",
    tricks_other: "{{count}} tricks",
    prompt: { yours: "Your turn: play a card", theirs: "{{name}} is playing", over: "The round is over" },
    play: { you: "You played {{card}}.", they: "{{name}} played {{card}}." },
    trick: { you: "You take the trick.", they: "{{name}} takes the trick." },
  },
};

/** Needed only by someone who asks to read more. */
export const more = {
  highcard: {
    options: { hand: { name: "Cards each", about: "How many everyone is dealt." } },
    sheet: {
      title: "Take the most tricks",
      hand: "Play one of your {{count}} cards. The highest takes the trick.",
    },
  },
};
