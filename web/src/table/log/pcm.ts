export default {
  title: "Wetin happen",
  empty: "Nothing yet. Every move go show for here.",
  newestFirst: "New ones dey on top",
  missed: "You miss {{count}} move.",
  changed: "Your cards don change.",
  missedMark: "When you no dey",
  people: {
    joined: "{{name}} don join.",
    away: "{{name}} no dey.",
    standIn: "Bot dey play for {{name}}.",
    back: "{{name}} don come back.",
    left: "{{name}} don comot.",
    host: "Na {{name}} be host now.",
    youHost: "Na you be host now.",
  },
};
