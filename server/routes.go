package server

import (
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"go.uber.org/zap"

	"teahouse/internal/peer"
	"teahouse/protocol"
	"teahouse/server/internal/archive"
	"teahouse/server/internal/gateway"
	"teahouse/server/internal/store"
	"teahouse/server/internal/table"
	"teahouse/server/internal/text"
)

func (s *Server) newRoutes() http.Handler {
	catalogue := table.Encode(gateway.Catalogue(s.config.Catalogue, nil))
	routes := http.NewServeMux()
	routes.Handle("GET /ws", s.gateway)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	routes.HandleFunc("GET /readyz", s.serveReady)
	routes.HandleFunc("GET /records/{table}/{hand}", s.serveRecord)
	routes.HandleFunc("GET /replays/{id}", s.serveReplay)
	routes.HandleFunc("GET /catalogue", func(w http.ResponseWriter, r *http.Request) { serveJSON(w, r, catalogue) })
	routes.HandleFunc("GET /house", func(w http.ResponseWriter, r *http.Request) { serveJSON(w, r, table.Encode(s.House())) })
	routes.HandleFunc("GET /protocol/schema.json", func(w http.ResponseWriter, r *http.Request) { serveJSON(w, r, protocol.Schema) })
	if s.config.Web != nil {
		routes.Handle("/", s.config.Web)
	}
	return routes
}

func (s *Server) serveReady(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	switch {
	case s.draining.Load():
		http.Error(w, "draining", http.StatusServiceUnavailable)
	case s.services.Store.Ping(ctx) != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	default:
		_, _ = w.Write([]byte("ready\n"))
	}
}

// serveRecord counts a miss as a guess at a table's code.
func (s *Server) serveRecord(w http.ResponseWriter, r *http.Request) {
	address, limits := peer.Address(r, s.config.TrustedProxies), s.gateway.Limits
	if limits.AddressGuesses.Spent(address) || !limits.Downloads.Spend(address) {
		tooMany(w)
		return
	}
	code, wellFormed := text.Code(r.PathValue("table"))
	number, err := strconv.ParseInt(r.PathValue("hand"), 10, 64)
	var record []byte
	if wellFormed && err == nil {
		record, err = s.services.Store.Record(r.Context(), code, number)
	} else {
		err = store.ErrNotFound
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		limits.AddressGuesses.Spend(address)
		http.Error(w, "there is no record of that hand; a hand has one once it has ended", http.StatusNotFound)
	case err != nil:
		s.failed(w, err)
	default:
		serveJSON(w, r, record)
	}
}

func (s *Server) serveReplay(w http.ResponseWriter, r *http.Request) {
	if !s.gateway.Limits.Downloads.Spend(peer.Address(r, s.config.TrustedProxies)) {
		tooMany(w)
		return
	}
	replay, err := archive.Archive{Services: s.services}.Replay(r.Context(), r.PathValue("id"))
	if refusal, refused := errors.AsType[*protocol.Error](err); refused {
		http.Error(w, refusal.Message, http.StatusNotFound)
	} else if err != nil {
		s.failed(w, err)
	} else {
		serveJSON(w, r, table.Encode(replay))
	}
}

func tooMany(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "5")
	http.Error(w, "too many requests or wrong table codes have come from this address; wait a little", http.StatusTooManyRequests)
}

func (s *Server) failed(w http.ResponseWriter, err error) {
	s.services.Log.Error("a stored hand cannot be read", zap.Error(err))
	http.Error(w, "the server cannot read that just now", http.StatusServiceUnavailable)
}

func serveJSON(w http.ResponseWriter, r *http.Request, body []byte) {
	const worthCompressing = 2 << 10
	headers := w.Header()
	headers.Set("Content-Type", "application/json")
	headers.Set("X-Content-Type-Options", "nosniff")
	headers.Set("Cache-Control", "no-cache")
	headers.Set("Vary", "Accept-Encoding")
	if len(body) < worthCompressing || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		_, _ = w.Write(body)
		return
	}
	headers.Set("Content-Encoding", "gzip")
	packer := gzip.NewWriter(w)
	_, _ = packer.Write(body)
	_ = packer.Close()
}
