package org.apache.commons.cli;

/** The words of a command line. */
final class Tokens {

    static String withoutHyphens(String token) {
        return token == null || !token.startsWith("-")
            ? token
            : token.substring(token.startsWith("--") ? 2 : 1);
    }

    static String withoutQuotes(String token) {
        boolean isQuoted =
            token != null && token.startsWith("\"") && token.indexOf('"', 1) == token.length() - 1;
        return isQuoted ? token.substring(1, token.length() - 1) : token;
    }

    /** Up to its first `=`. */
    static String name(String token) {
        int equals = token.indexOf('=');
        return equals < 0 ? token : token.substring(0, equals);
    }

    /** After its first `=`, or null. */
    static String value(String token) {
        int equals = token.indexOf('=');
        return equals < 0 ? null : token.substring(equals + 1);
    }

    static boolean looksLikeOption(String token) {
        return token.startsWith("-") && token.length() > 1;
    }

    static UnrecognizedOptionException unrecognized(String token) {
        return new UnrecognizedOptionException("Unrecognized option: " + token, token);
    }
}
