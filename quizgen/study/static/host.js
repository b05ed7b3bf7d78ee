// The host of `quizgen drill --web`: the server that sent this page. An exported site has another in its place.
export function connect() {
  return async (action) => {
    const response = await fetch("act", { method: "POST", body: JSON.stringify(action) }).catch(() => null);
    if (!response || response.status === 403) throw new Error("no-server");
    if (!response.ok) throw new Error("failed");
    return response.json();
  };
}
