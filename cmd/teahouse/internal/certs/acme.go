package certs

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// ACME says where certificates come from.
type ACME struct {
	Domains []string
	Email   string
	// Directory is the authority's URL.
	Directory string
	// Roots, if set, is a PEM file of the certificates to trust when speaking to the authority.
	Roots string
	// Cache is the folder for the account's key and the certificates.
	Cache string
}

// Manager gets each domain's certificate when it is first asked for, and renews it in good time.
func (a ACME) Manager() (*autocert.Manager, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	if a.Roots != "" {
		pem, err := os.ReadFile(a.Roots)
		if err != nil {
			return nil, err
		}
		roots := x509.NewCertPool()
		if !roots.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("%s holds no certificate in PEM", a.Roots)
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	}
	return &autocert.Manager{
		Prompt:     autocert.AcceptTOS,
		HostPolicy: autocert.HostWhitelist(a.Domains...),
		Cache:      autocert.DirCache(a.Cache),
		Email:      a.Email,
		Client:     &acme.Client{DirectoryURL: a.Directory, HTTPClient: &http.Client{Transport: transport}},
	}, nil
}
