export default { language: "Language" };
