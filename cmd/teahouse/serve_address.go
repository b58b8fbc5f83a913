package main

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"go.uber.org/zap"

	"teahouse/protocol"

	"teahouse/cmd/teahouse/internal/lan"
)

// addressCheck is how often the machine's address is looked at.
const addressCheck = 5 * time.Second

// urlAt is this node's URL under one of its names.
func (n *node) urlAt(host string) string {
	address := net.JoinHostPort(host, strconv.Itoa(n.bound.Port))
	if n.flags.usesHTTPS() {
		return "https://" + strings.TrimSuffix(address, ":443")
	}
	return "http://" + strings.TrimSuffix(address, ":80")
}

// localURL is where the owner, at this machine, reaches the house.
func (n *node) localURL() string {
	switch {
	case n.flags.usesHTTPS() && n.sign.URL() != "":
		return n.sign.URL() // the name on the certificate
	case len(n.flags.ACMEDomain) > 0:
		return "https://" + n.flags.ACMEDomain[0]
	}
	return n.directURL()
}

// directURL is this node's listener, by its address.
func (n *node) directURL() string {
	if n.bound.IP.IsUnspecified() {
		return n.urlAt("127.0.0.1")
	}
	return n.urlAt(n.bound.IP.String())
}

// publicURLs lists where other devices reach the house, the best first, and never says localhost.
func (n *node) publicURLs() []string {
	switch flags := n.flags; {
	case flags.PublicURL == noPublicURL:
		return nil
	case flags.PublicURL != "":
		return []string{flags.PublicURL}
	case len(flags.ACMEDomain) > 0:
		return []string{"https://" + flags.ACMEDomain[0]}
	case flags.usesHTTPS(), n.bound.IP.IsLoopback():
		return nil
	case !n.bound.IP.IsUnspecified():
		return []string{n.urlAt(n.bound.IP.String())}
	}
	var urls []string
	for _, address := range lan.Addresses() {
		urls = append(urls, n.urlAt(address.String()))
	}
	return urls
}

// newSign remembers the address only of a house that has one to post, so that a trial on loopback
// neither warns nor forgets.
func (n *node) newSign() *lan.Sign {
	if !n.bound.IP.IsUnspecified() && len(n.publicURLs()) == 0 || n.flags.PublicURL == noPublicURL {
		return lan.NewSign(n.publicURLs, "")
	}
	return lan.NewSign(n.publicURLs, beside(n.flags.DB, postedFile))
}

func (n *node) watchAddress(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(addressCheck):
		}
		if !n.sign.Refresh() {
			continue
		}
		n.log.Warn("the machine's address changed", zap.String("url", n.sign.URL()))
		fmt.Fprint(n.banner, describeAddress(n.sign.Address()))
	}
}

func describeAddress(address protocol.HouseAddress) string {
	switch {
	case address.URL == "" && address.Former != "":
		return fmt.Sprintf("WARNING: this machine has left its network, and %s no longer reaches it. Check the Wi-Fi.\n", address.Former)
	case address.URL == "":
		return ""
	case address.Former != "":
		return fmt.Sprintf("Guests open %s\nWARNING: the address has changed from %s. Print a new poster.\n", address.URL, address.Former)
	}
	return fmt.Sprintf("Guests open %s\n", address.URL)
}
