package peer

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestAddress(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	for _, c := range []struct{ remote, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"127.0.0.1:5", "198.51.100.1", "198.51.100.1"},
		{"127.0.0.1:5", "203.0.113.9, 198.51.100.1, 127.0.0.2", "198.51.100.1"},
		{"127.0.0.1:5", "tea", "127.0.0.1"},
		{"[::ffff:127.0.0.1]:5", "198.51.100.1:80", "198.51.100.1"},
		{"[2001:db8::7]:5", "", "2001:db8::/64"},
	} {
		r := &http.Request{RemoteAddr: c.remote, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := Address(r, proxies); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
