// Asking for notifications, and why a device cannot have them.

export const notificationsText = {
  title: "Notifications",
  text: "Be told on this device when you are challenged, or a friend opens your invitation.",
  turnOn: "Turn on notifications",
  turnOff: "Turn off notifications",
  on: "Notifications are on for this device.",
  working: "Setting up. Stay on this page…",
  failed: "This browser could not set up notifications.",
  obstacles: {
    "site-off": "This site sends no notifications.",
    insecure: "Notifications do not work at this address, because it is not a secure one.",
    "in-app": "Notifications do not work inside this app. They do in a browser such as Chrome.",
    "not-installed":
      "On an iPhone or iPad, notifications work only once the site is on the Home Screen.",
    unsupported: "This browser has no notifications.",
    denied:
      "Notifications are blocked for this site. You can allow them in the browser’s settings.",
  },
};
