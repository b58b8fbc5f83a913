package lan

import (
	"os"
	"slices"
	"strings"
	"sync"

	"teahouse/protocol"
)

// Sign tracks the house's address, and remembers across restarts which one is on the poster.
type Sign struct {
	find   func() []string
	memory string

	mu     sync.Mutex
	urls   []string
	posted string
}

// NewSign takes the house's URLs from find, the best first. The memory is a file, or empty for none.
func NewSign(find func() []string, memory string) *Sign {
	posted, _ := os.ReadFile(memory)
	s := &Sign{find: find, memory: memory, posted: strings.TrimSpace(string(posted))}
	s.Refresh()
	return s
}

// Refresh looks at the network again, and reports whether the URL changed.
func (s *Sign) Refresh() bool {
	urls := s.find()
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.url()
	s.urls = urls
	if s.posted == "" {
		s.post()
	}
	return s.url() != before
}

// URL is where guests reach the house now.
func (s *Sign) URL() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.url()
}

// Lost reports whether the machine has left the network on which guests were given its address.
func (s *Sign) Lost() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.posted != "" && len(s.urls) == 0
}

// Address is the URL with what the owner should know about it.
func (s *Sign) Address() protocol.HouseAddress {
	s.mu.Lock()
	defer s.mu.Unlock()
	address := protocol.HouseAddress{URL: s.url(), Others: []string{}}
	if len(s.urls) > 1 {
		address.Others = s.urls[1:]
	}
	if !slices.Contains(s.urls, s.posted) {
		address.Former = s.posted
	}
	return address
}

// Acknowledge records that guests have been given the present address.
func (s *Sign) Acknowledge() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.post()
}

func (s *Sign) url() string {
	if len(s.urls) == 0 {
		return ""
	}
	return s.urls[0]
}

func (s *Sign) post() {
	if s.posted == s.url() {
		return
	}
	s.posted = s.url()
	if s.memory != "" {
		// At worst, the owner is not warned after the next restart.
		_ = os.WriteFile(s.memory, []byte(s.posted+"\n"), 0o600)
	}
}
