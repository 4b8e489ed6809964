// Command web builds wishdir for the browser, and serves it or writes it out as
// a static site. Run it from inside the module: go run ./ui/web
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "serve on this `address`")
	out := flag.String("out", "", "write a static site to this `folder`, and do not serve")
	version := flag.String("version", "dev", "the `version` that the game shows")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*addr, *out, *version); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(addr, out, version string) error {
	fmt.Println("Building the WebAssembly. The first time takes about a minute.")
	files, err := buildSite(version)
	if err != nil {
		return err
	}
	if out != "" {
		if err := files.write(out); err != nil {
			return err
		}
		fmt.Println("Wrote the site to", out)
		return nil
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: files, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

// ServeHTTP serves the site's files and nothing else.
func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if name == "index.html" {
		w.Header().Set("Cache-Control", "no-cache")
	} else {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
