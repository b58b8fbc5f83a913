package main

import (
	"crypto/tls"
	"net/http"
	"os"
	"strings"
)

// runningNote is what a server of a SQLite file leaves beside it: the URL for the owner, and with
// HTTPS a second line that reaches this process with no name, proxy or port mapping in between.
func (n *node) runningNote() []byte {
	if n.flags.usesHTTPS() {
		return []byte(n.localURL() + "\n" + n.directURL() + "\n")
	}
	return []byte(n.localURL() + "\n")
}

// readRunningNote returns empty URLs if no server is running.
func readRunningNote(database string) (local, direct string) {
	note, _ := os.ReadFile(beside(database, runningFile))
	urls := strings.Fields(string(note))
	if len(urls) == 0 {
		return "", ""
	}
	return urls[0], urls[len(urls)-1]
}

// ownListener is how a health check reaches the server beside it, whatever the state of its
// certificate. With Postgres there is no note, so it goes by the node's address and variables.
func ownListener(database, address string) (string, *http.Client) {
	if _, direct := readRunningNote(database); direct != "" {
		address = direct
	} else if os.Getenv("TEAHOUSE_ACME_DOMAIN") != "" || os.Getenv("TEAHOUSE_TLS_CERT") != "" {
		address = strings.Replace(address, "http:", "https:", 1)
	}
	// No certificate names this machine's own address, and the check sends no secret.
	return address, &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}}
}
