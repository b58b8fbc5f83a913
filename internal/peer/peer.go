// Package peer works out whom a request came from, for limits per address.
package peer

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Address is the caller's address. X-Forwarded-For counts only as far back as it was written by
// trusted proxies. A public IPv6 address stands for its whole /64, which one subscriber has.
func Address(r *http.Request, trusted []netip.Prefix) string {
	address, _ := parse(r.RemoteAddr)
	var hops []string
	if forwarded := r.Header.Values("X-Forwarded-For"); len(forwarded) > 0 {
		hops = strings.Split(strings.Join(forwarded, ","), ",")
	}
	for _, hop := range slices.Backward(hops) {
		earlier, ok := parse(strings.TrimSpace(hop))
		if !ok || !slices.ContainsFunc(trusted, func(proxies netip.Prefix) bool { return proxies.Contains(address) }) {
			break
		}
		address = earlier
	}
	if address.Is6() && address.IsGlobalUnicast() && !address.IsPrivate() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func parse(text string) (netip.Addr, bool) {
	address, err := netip.ParseAddr(text)
	if err != nil {
		var withPort netip.AddrPort
		withPort, err = netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), err == nil
}
