export default {
  title: "Level",
  names: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  },
  about: {
    easy: "Plays whatever comes to hand. Good for learning.",
    medium: "Has the habits of a good player.",
    hard: "Counts the cards, and works out what you may hold.",
  },
};
