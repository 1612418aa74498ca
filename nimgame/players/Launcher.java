import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a student's class for java.py, and loads it afresh after a crash, so that Java starts once.
 *
 * The arguments are the folder of the classes, the method to call or "-", its arguments with commas
 * between or "-", and the classes' names. Beside moves it prints three kinds of line: character 0
 * when the player is ready for the next question, character 1 before the cause of a crash, and
 * character 2 before the reason why the player cannot be asked.
 */
final class NimLauncher extends InputStream {
    private static final PrintStream ANSWERS = System.out;
    private final BufferedReader questions = new BufferedReader(new InputStreamReader(System.in));
    private InputStream question;

    public static void main(String[] arguments) throws Exception {
        NimLauncher input = new NimLauncher();
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        while (input.nextQuestion()) {
            try {
                // With no parent but Java's own, the player's static fields start afresh too.
                ClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader());
                input.play(loader, arguments[1], arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
                return;
            } catch (NoSuchMethodException reason) {
                ANSWERS.print("\2" + reason.getMessage() + "\n");
                return;
            } catch (InvocationTargetException | ExceptionInInitializerError crash) {
                ANSWERS.print("\1" + describe(crash.getCause()) + "\n");
                ANSWERS.flush();
            }
        }
    }

    private boolean nextQuestion() throws IOException {
        String line = questions.readLine();
        question = line == null ? null : new ByteArrayInputStream((line + "\n").getBytes());
        return line != null;
    }

    @Override
    public int read(byte[] into, int start, int length) throws IOException {
        if (question != null && question.available() == 0) {
            ANSWERS.print("\0\n");
            ANSWERS.flush();
            nextQuestion();
        }
        return question == null ? -1 : question.read(into, start, length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    private void play(ClassLoader loader, String call, String given, String[] names) throws Exception {
        List<Method> mains = call.equals("-") ? named(loader, names, "main") : List.of();
        if (!mains.isEmpty()) {
            System.setIn(this);
            Method main = mains.get(0);
            main.invoke(ownerOf(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            return;
        }
        String name = call.equals("-") ? "move" : call;
        List<Method> methods = named(loader, names, name);
        Map<Method, Object> owners = new HashMap<>();
        // What a method prints is not its move, and nobody is there to type.
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        BufferedReader lines = new BufferedReader(new InputStreamReader(this));
        for (String line; (line = lines.readLine()) != null; ) {
            String[] words = line.split(" ");
            int[] piles = Arrays.stream(words).skip(4).mapToInt(Integer::parseInt).toArray();
            // Under these rules one pile soon becomes several, and a move is always three numbers.
            boolean isOne = piles.length == 1 && !words[0].matches("(row|ring|split).*");
            boolean takesOne = isOne && !fitting(methods, new String[] {"pile"}, piles).isEmpty();
            String[] arguments = given.equals("-") ? new String[] {takesOne ? "pile" : "piles"} : given.split(",");
            Method method = onlyOne(fitting(methods, arguments, piles), name, given.equals("-") && isOne ? "pile" : String.join(", ", arguments));
            if (method.getReturnType() == void.class && !List.of(method.getParameterTypes()).contains(int[].class)) {
                throw new NoSuchMethodException("has " + name + ", but that returns nothing");
            }
            if (!owners.containsKey(method)) owners.put(method, ownerOf(method));
            Object move = method.invoke(owners.get(method), valuesFor(method, arguments, piles));
            // One that returns nothing may have left the piles in its array.
            if (method.getReturnType() == void.class) move = piles;
            String takes = move instanceof int[] ? Arrays.toString((int[]) move) : String.valueOf(move);
            ANSWERS.print(takes.replaceAll("[\\[\\]\\n]", "") + "\n");
        }
    }

    /** The methods of this name, which may have its class in front, that have a body. */
    private static List<Method> named(ClassLoader loader, String[] names, String name) {
        List<Method> found = new ArrayList<>();
        for (String each : names) {
            try {
                for (Method method : Class.forName(each, false, loader).getDeclaredMethods()) {
                    String whole = "." + each.replace('$', '.') + "." + method.getName();
                    if (whole.endsWith("." + name) && !Modifier.isAbstract(method.getModifiers())) found.add(method);
                }
            } catch (ClassNotFoundException nested) {
                continue;
            }
        }
        found.forEach(method -> method.setAccessible(true));
        return found;
    }

    private static List<Method> fitting(List<Method> methods, String[] arguments, int[] piles) {
        List<Method> found = new ArrayList<>(methods);
        found.removeIf(method -> valuesFor(method, arguments, piles) == null);
        return found;
    }

    /** The first that is static; or else the one that none of the others overrides. */
    private static Method onlyOne(List<Method> methods, String name, String arguments) throws NoSuchMethodException {
        List<String> classes = new ArrayList<>();
        Method chosen = null;
        for (Method method : methods) {
            Class<?> owner = method.getDeclaringClass();
            if (Modifier.isStatic(method.getModifiers())) return method;
            if (methods.stream().map(Method::getDeclaringClass).anyMatch(other -> other != owner && owner.isAssignableFrom(other))) continue;
            classes.add(owner.getSimpleName() + "." + method.getName());
            chosen = method;
        }
        if (classes.size() == 1) return chosen;
        if (classes.isEmpty()) throw new NoSuchMethodException("has no method " + name + "(" + arguments + ")");
        throw new NoSuchMethodException("has " + name + " in several classes. Name one: " + String.join(" or ", classes));
    }

    /** The arguments in the method's own types, or null if it cannot take them. */
    private static Object[] valuesFor(Method method, String[] arguments, int[] piles) {
        Class<?>[] types = method.getParameterTypes();
        if (types.length != arguments.length) return null;
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            Class<?> type = types[at];
            if (arguments[at].equals("piles")) {
                List<Integer> list = new ArrayList<>();
                Arrays.stream(piles).forEach(list::add);
                values[at] = type == int[].class ? piles : type.isInstance(list) ? list : null;
            } else {
                int number = arguments[at].equals("pile") ? piles[0] : Integer.parseInt(arguments[at]);
                if (type == boolean.class) values[at] = number != 0;
                else if (List.of(int.class, Integer.class, long.class, double.class).contains(type)) values[at] = number;
            }
            if (values[at] == null) return null;
        }
        return values;
    }

    /** An object to call the method on. It gets a name if it wants one, but no value that could change its play. */
    private static Object ownerOf(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Class<?> owner = method.getDeclaringClass();
        for (Object[] values : new Object[][] {{}, {"Computer"}}) {
            try {
                Constructor<?> constructor = values.length == 0 ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(String.class);
                constructor.setAccessible(true);
                return constructor.newInstance(values);
            } catch (ReflectiveOperationException notThisWay) {
                continue;
            }
        }
        throw new NoSuchMethodException("has " + method.getName() + ", but no " + owner.getSimpleName() + " can be made without arguments or input");
    }

    /** The error in one line, with the innermost place in the player's own files. */
    private static String describe(Throwable error) {
        String place = "";
        for (StackTraceElement call : error.getStackTrace()) {
            if (call.getModuleName() == null && !call.getClassName().equals("NimLauncher")) {
                place = " (" + call.getFileName() + ":" + call.getLineNumber() + ")";
                break;
            }
        }
        String words = error.toString().replaceAll("\\s", " ");
        return words.substring(0, Math.min(200, words.length())) + place;
    }
}
