package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/pkg/browser"

	"teahouse/cmd/teahouse/internal/owner"
	"teahouse/internal/ownerapi"
)

// hostCommand is serve with the defaults of someone who has a laptop and a room full of phones.
type hostCommand struct {
	serveCommand
	NoBrowser bool `env:"TEAHOUSE_NO_BROWSER" help:"Do not open the owner's page."`
}

func (*hostCommand) Help() string {
	return "The house is kept in your user's data folder, so it stays when the program is moved or upgraded."
}

func (c *hostCommand) Run(ctx context.Context, streams *console) error {
	if client, running := c.alreadyRunning(ctx); running {
		fmt.Fprintf(streams.out, "Teahouse is already open at %s\n", client.URL)
		c.openPage(client, streams.out)
		return nil
	}
	return c.serve(ctx, streams, func(n *node) {
		if n.sign.URL() == "" && n.bound.IP.IsUnspecified() {
			fmt.Fprintln(n.banner, "No address for guests was found. Join a Wi-Fi network, or start a hotspot.")
		}
		fmt.Fprintln(n.banner, "Keep this window open while people play. Ctrl-C closes the house, and loses no move.")
		// Some systems' openers return only when the browser is closed.
		go c.openPage(owner.Client{URL: n.localURL(), Secret: n.secret}, n.banner)
	})
}

// alreadyRunning lets a second double click bring back the owner's page.
func (c *hostCommand) alreadyRunning(ctx context.Context) (owner.Client, bool) {
	secret, err := c.secret(c.DB, ownerapi.ReadSecret)
	client := owner.Client{URL: runningURL(c.DB), Secret: secret}
	if err != nil || client.URL == "" {
		return client, false
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err = client.Status(ctx)
	return client, err == nil
}

func (c *hostCommand) openPage(client owner.Client, out io.Writer) {
	if c.NoBrowser {
		return
	}
	// What the browser prints may repeat the link, which holds the secret.
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(client.PageLink()) != nil {
		fmt.Fprintf(out, "No browser could be started. Open %s/owner yourself.\n", client.URL)
	}
}

// runDoubleClicked waits after a failure, because the window would close before anyone had read why.
func runDoubleClicked(ctx context.Context, streams *console) int {
	status := run(ctx, []string{"host"}, streams)
	if status != exitDone && isTerminal(streams.in) {
		fmt.Fprintln(streams.err, "To give options, type `teahouse host` and the options in a terminal.\nPress Enter to close.")
		_, _ = bufio.NewReader(streams.in).ReadString('\n')
	}
	return status
}

// homeDatabase is in the folder where this system keeps a user's data.
func homeDatabase() string {
	home, err := os.UserHomeDir()
	dir := filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "teahouse")
	switch {
	case err != nil:
		dir = "."
	case runtime.GOOS == "windows":
		dir = filepath.Join(cmp.Or(os.Getenv("LOCALAPPDATA"), home), "Teahouse")
	case runtime.GOOS == "darwin":
		dir = filepath.Join(home, "Library", "Application Support", "Teahouse")
	}
	return filepath.Join(dir, "teahouse.db")
}
