package server

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
)

// openToOrigins lets the pages that may open a socket read the two routes that a client needs first.
// Both are public, so credentials are never allowed.
func openToOrigins(patterns []string, next http.Handler) http.Handler {
	if len(patterns) == 0 {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/catalogue" || r.URL.Path == "/house" {
			w.Header().Add("Vary", "Origin")
			if origin := r.Header.Get("Origin"); originMatches(patterns, origin) {
				w.Header().Set("Access-Control-Allow-Origin", origin)
			}
		}
		next.ServeHTTP(w, r)
	})
}

// originMatches reads patterns as the WebSocket library does, which keeps its own check private.
func originMatches(patterns []string, origin string) bool {
	site, err := url.Parse(strings.ToLower(origin))
	if err != nil || site.Host == "" {
		return false
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		name := site.Host
		if strings.Contains(pattern, "://") {
			name = site.Scheme + "://" + site.Host
		}
		matched, _ := path.Match(strings.ToLower(pattern), name) // a bad pattern matches nothing
		return matched
	})
}
