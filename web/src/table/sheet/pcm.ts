export default {
  title: "{{game}} rules",
  preset: "{{preset}} rules",
  changed: "{{preset}}, with {{count}} house rule",
  house: "House rule",
};
