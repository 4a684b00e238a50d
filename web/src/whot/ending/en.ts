export default {
  counted: "The market ran out, so the lowest hand wins.",
  you: { out: "You played your last card." },
  they: { out: "{{name}} played their last card." },
};
