export default {
  you: {
    called: "Na you call Cambio.",
    beaten: "Na you call Cambio, but na hand wey low pass dey win.",
    tied: "Na you call Cambio, and e draw for {{score}}. Who call dey lose draw.",
    empty: "Your cards finish, so round end.",
    emptyTied: "Your cards finish, so e be like say you call. Who call dey lose draw.",
  },
  they: {
    called: "Na {{name}} call Cambio.",
    beaten: "Na {{name}} call Cambio, but na hand wey low pass dey win.",
    tied: "Na {{name}} call Cambio, and e draw for {{score}}. Who call dey lose draw.",
    empty: "{{name}} cards finish, so round end.",
    emptyTied: "{{name}} cards finish, so e be like say dem call. Who call dey lose draw.",
  },
};
