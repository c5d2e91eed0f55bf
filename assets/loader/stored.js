// What the first paint needs from saved data. Python owns that data: this only peeks, and trusts none of it.

export function storedSettings() {
  try {
    // Of any version: the few settings that are read here have kept their names, and each is checked where it is used.
    return JSON.parse(localStorage.getItem("fairsweep:settings")).data ?? {};
  } catch {
    return {}; // Absent, damaged or blocked.
  }
}

export function countUnfinishedGames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("fairsweep:game:")).length;
  } catch {
    return 0;
  }
}
