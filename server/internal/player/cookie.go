package player

import (
	"net/http"
	"strings"
	"time"

	"teahouse/server/internal/feature"
)

// Safari deletes a page's own storage after a week, and gives a home-screen copy none, but it keeps
// and copies a cookie that the server has set. Only hello reads it, and only from the house's own page.

// cookieLife is the longest that browsers allow. Each visit starts it again.
const cookieLife = 400 * 24 * time.Hour

const cookieName = "teahouse"

// serveCookie sets the cookie to the token that a PUT shows, and clears it on DELETE. No other
// site's page can send either method, since the house answers no preflight.
func serveCookie(w http.ResponseWriter, r *http.Request) {
	cookie := &http.Cookie{
		Name: feature.CookieName(cookieName, r), Path: "/ws", MaxAge: -1, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		// Over plain HTTP a browser would drop a Secure cookie.
		Secure: r.TLS != nil || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if r.Method == http.MethodPut {
		// Hello judges the token, so this reads no database and tells a guesser nothing.
		token, shown := strings.CutPrefix(r.Header.Get("Authorization"), "Player ")
		cookie.Value, cookie.MaxAge = token, int(cookieLife/time.Second)
		if !shown || len(token) > maxLabel || cookie.Valid() != nil {
			http.Error(w, "send a token as Authorization: Player TOKEN", http.StatusBadRequest)
			return
		}
	}
	w.Header().Set("Cache-Control", "no-store")
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
}
