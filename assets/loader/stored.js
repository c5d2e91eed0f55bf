// What the first paint needs from saved data. Python owns that data: this only peeks, and trusts none of it.

export function storedSettings() {
  try {
    const { version, data } = JSON.parse(localStorage.getItem("fairsweep:settings"));
    return version === 1 && data ? data : {};
  } catch {
    return {}; // Absent, damaged or blocked.
  }
}

export function hasUnfinishedGame() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("fairsweep:game:"));
  } catch {
    return false;
  }
}
