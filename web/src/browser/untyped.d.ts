// Polyfills that are imported for their effect alone, and ship no types.
declare module "broadcastchannel-polyfill";
declare module "focus-visible";
declare module "wicg-inert";
