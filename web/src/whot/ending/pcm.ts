export default {
  counted: "Market don finish, so na hand wey low pass win.",
  you: { out: "You don check up." },
  they: { out: "{{name}} don check up." },
};
