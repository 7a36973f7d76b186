//go:build linux && !ci

package web

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync"
	"testing"
)

// hostPorts has the port of each host that is running.
var hostPorts sync.Map

// direct keeps no connection, as a host may end at any time.
var direct = &http.Transport{DisableKeepAlives: true}

// newProxy returns the address of a proxy that leads to the tests' hosts, and nowhere else.
func newProxy(tb testing.TB, transport http.RoundTripper) (address string) {
	tb.Helper()
	forward := &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.Out.URL.Host = net.JoinHostPort("127.0.0.1", r.In.URL.Port()) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0),
		// A host that cannot be reached must look so from behind the proxy too.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, isHost := hostPorts.Load(r.URL.Port())
		if name := r.URL.Hostname(); isHost && (name == "127.0.0.1" || name == plainHost) {
			forward.ServeHTTP(w, r)
		} else {
			http.Error(w, "tests reach only their own hosts", http.StatusForbidden)
		}
	}))
	tb.Cleanup(server.Close)
	tb.Cleanup(server.CloseClientConnections)
	return strings.TrimPrefix(server.URL, "http://")
}
