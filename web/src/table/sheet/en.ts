export default {
  title: "Rules of {{game}}",
  preset: "{{preset}} rules",
  changed_one: "{{preset}}, with {{count}} house rule",
  changed_other: "{{preset}}, with {{count}} house rules",
  house: "House rule",
};
