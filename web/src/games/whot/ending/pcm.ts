export default {
  counted: "Market don finish, so na hand wey low pass win.",
};
