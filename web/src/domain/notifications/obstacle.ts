// Why a device cannot be notified, if it cannot.

export type Obstacle =
  "site-off" | "insecure" | "in-app" | "not-installed" | "unsupported" | "denied";

interface Circumstances {
  siteSends: boolean;
  secure: boolean;
  /** Whether the page is shown inside another app, such as a chat. */
  inApp: boolean;
  /** Whether it is a browser's tab on iOS, which gives push only to a site on the home screen. */
  iosTab: boolean;
  /** Null if the browser has no push at all. */
  permission: NotificationPermission | null;
}

/** Of several obstacles, the one that the player could least get round. */
export function obstacleOf(now: Circumstances): Obstacle | null {
  if (!now.siteSends) return "site-off";
  if (!now.secure) return "insecure";
  if (now.inApp) return "in-app";
  if (!now.permission) return now.iosTab ? "not-installed" : "unsupported";
  return now.permission === "denied" ? "denied" : null;
}
