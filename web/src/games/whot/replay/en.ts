export default {
  draw: "{{name}} drew {{cards}}.",
  pick: "{{name}} picked {{cards}}.",
  cards_one: "{{count}} card",
  cards_other: "{{count}} cards",
  market: "Market {{count}}",
  pile: "Pile",
  asked: "Asked",
  owed: "To pick",
};
