package server

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
)

func TestReadersWhoStallHoldOnlyAFewCompressors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stalled := make(chan struct{})
		handler := compressFew(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/stall" {
				<-stalled
			}
			_, _ = w.Write(bytes.Repeat([]byte("tea "), 1000))
		}))
		encodingOf := func(path string) string {
			answer, request := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
			request.Header.Set("Accept-Encoding", "gzip")
			handler.ServeHTTP(answer, request)
			return answer.Header().Get("Content-Encoding")
		}
		for range compressedAtOnce {
			go encodingOf("/stall")
		}
		synctest.Wait()
		meanwhile := encodingOf("/")
		close(stalled)
		synctest.Wait()
		if afterwards := encodingOf("/"); meanwhile != "" || afterwards != "gzip" {
			t.Errorf("encoded as %q meanwhile and %q afterwards", meanwhile, afterwards)
		}
	})
}
