"""Documents to sentences, dependency trees and role frames."""
