// Serve shows a folder to this machine's browsers. It is no part of the app.
package main

import (
	"log"
	"net"
	"net/http"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("give a folder and a port")
	}
	listener, err := net.Listen("tcp", "localhost:"+os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("Open http://localhost:%s/ and press Ctrl+C here when you are done.", os.Args[2])
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(os.Args[1]))))
}
