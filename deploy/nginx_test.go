//go:build unix

package deploy

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"teahouse/internal/serveproc"
	"teahouse/internal/testtool"
)

// startNginx runs one worker, with the lines that the shipped file tells its reader to set.
func startNginx(t *testing.T, node string) string {
	dir, address, shipped := t.TempDir(), serveproc.FreeAddress(), read(t, "nginx.conf")
	advised := func(setting string) string { return regexp.MustCompile(setting + ` \d+;`).FindString(shipped) }
	config := write(t, dir, "nginx.conf", fmt.Sprintf(`daemon off; pid pid; error_log stderr; %s events { %s }
		http {
			access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
			server { listen %s; %s }
		}`, advised("worker_rlimit_nofile"), advised("worker_connections"), address, strings.Replace(shipped, "127.0.0.1:8080", node, 1)))
	testtool.Start(t, exec.Command(testtool.Find(t, "nginx"), "-p", dir, "-c", config), address)
	return address
}

// expectRoomForACrowd opens more sockets than a worker holds with Debian's settings.
func expectRoomForACrowd(t *testing.T, proxy string) {
	for n := range 450 {
		socket, _, err := websocket.Dial(t.Context(), "ws://"+proxy+"/ws", nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			t.Fatalf("socket %d: %v", n+1, err)
		}
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
}

// expectAnAnswerWithoutHost names the site only in the request line, which leaves $http_host empty as HTTP/3 does.
func expectAnAnswerWithoutHost(t *testing.T, proxy string) {
	conn, err := net.Dial("tcp", proxy)
	must(t, err)
	defer conn.Close()
	fmt.Fprint(conn, "GET http://tea.test/healthz HTTP/1.0\r\n\r\n")
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("got %s", response.Status)
	}
}
