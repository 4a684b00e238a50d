export default {
  draw: "{{name}} carry {{cards}} for market.",
  pick: "{{name}} pick {{cards}}.",
  cards: "{{count}} card",
  market: "Market {{count}}",
  pile: "Pile",
  asked: "I need",
  owed: "To pick",
};
