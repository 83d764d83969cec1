// Talks to the arena. Its token is kept in the browser, so a reload loses nothing.

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export async function request(path, { body, method = body ? "POST" : "GET", secret, signal } = {}) {
  const token = localStorage.getItem("token");
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(secret && { "x-seat-secret": secret }),
    ...(body && { "content-type": "application/json" }),
  };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal });
  if (response.ok) return response;
  const { detail } = await response
    .json()
    .catch(() => ({ detail: `The arena answered with status ${response.status}.` }));
  throw new Refusal(response.status, detail);
}

export const call = async (path, options) => (await request(path, options)).json();

export const explained = (error) => (error instanceof Refusal ? error.message : "The arena cannot be reached.");

export const keepToken = (token) => localStorage.setItem("token", token);
