import { type JSX, render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { AdminApi, keepToken, knownToken } from "./api.ts";
import { Dashboard } from "./dashboard.tsx";

function Admin(): JSX.Element {
  const [token, setToken] = useState(knownToken);
  const [refusal, setRefusal] = useState("");
  const signIn = (next: string, why = ""): void => {
    keepToken(next);
    setToken(next);
    setRefusal(why);
  };
  // A link that is pasted into an open admin tab changes only the fragment.
  useEffect(() => addEventListener("hashchange", () => setToken(knownToken())), []);
  const api = useMemo(() => new AdminApi(token, (why) => signIn("", why)), [token]);
  return token ? (
    <Dashboard key={token} api={api} onSignOut={() => signIn("")} />
  ) : (
    <SignIn refusal={refusal} onToken={signIn} />
  );
}

function SignIn({ refusal, onToken }: { refusal: string; onToken(token: string): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onToken(typed.trim());
  };
  return (
    <main class="sign-in">
      <form class="panel" onSubmit={submit}>
        <h1>
          Matchblade <span>admin</span>
        </h1>
        <label>
          Admin token
          <input
            type="password"
            required
            pattern="\s*[!-~]+\s*"
            autocomplete="current-password"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {refusal && (
          <p class="alert" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" class="primary">
          Sign in
        </button>
        <p class="muted">
          It is the <code>adminToken</code> setting or, if there is none, the file <code>admin-token</code> in the
          server's data folder. A moderator uses the token that the host gave them.
        </p>
      </form>
    </main>
  );
}

// The second click of a double click would repeat an action, or land on whatever has taken the button's place.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

render(<Admin />, document.body);
