export default {
  title: "Level",
  names: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  },
  about: {
    easy: "E dey play anyhow. E good to take learn.",
    medium: "E dey play like person wey sabi.",
    hard: "E dey count cards, dey reason wetin you fit hold.",
  },
};
