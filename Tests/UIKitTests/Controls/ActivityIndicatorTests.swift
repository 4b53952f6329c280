import TestSupport
import Testing
import UIKit

@MainActor
struct ActivityIndicatorTests {
    @Test func itShowsAndTurnsOnlyWhileAnimating() {
        let harness = Harness { UIViewController() }
        let spinner = UIActivityIndicatorView(style: .large)
        spinner.center = CGPoint(x: 200, y: 300)
        harness.root.view.backgroundColor = .white
        harness.root.view.addSubview(spinner)
        #expect(harness.elements(.activityIndicator).isEmpty)
        spinner.startAnimating()
        harness.wait(0.05)
        let topSpoke = CGPoint(x: 200, y: 287)
        let brightest = harness.pixel(at: topSpoke).red
        harness.wait(0.4)
        #expect(harness.pixel(at: topSpoke).red > brightest + 30)
        spinner.stopAnimating()
        #expect(harness.pixel(at: topSpoke).red == 255)
    }
}
