id: general-1
language: en
about: "General chats by different people about Python, web programming and Java. Nothing in them is worth remembering."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-08T14:12"
  topics: [g1-dict-grouping]
  turns:
  - I have a list of dicts, each one has customer, city and amount. I need the total amount for each city, biggest first. I can't use pandas because the grader only has the standard library
  - |
    You can do this with `collections.Counter`, which is part of the standard library and can sort by value for you.

    ```python
    from collections import Counter

    orders = [
        {"customer": "Ana", "city": "Lyon", "amount": 40},
        {"customer": "Bo", "city": "Oslo", "amount": 75},
        {"customer": "Cy", "city": "Lyon", "amount": 55},
    ]

    totals = Counter()
    for order in orders:
        totals[order["city"]] += order["amount"]

    for city, total in totals.most_common():
        print(city, total)
    ```

    Here is how it works:

    1. A `Counter` treats a missing key as zero, so you do not have to check whether a city has been seen before.
    2. The loop adds each amount to the running total for its city.
    3. `most_common()` returns the pairs from the largest value to the smallest.

    The output is `Lyon 95` followed by `Oslo 75`. Let me know if you would also like the number of orders per city.
  - no imports at all
  - |
    Here is the same thing with a plain dictionary:

    ```python
    totals = {}
    for order in orders:
        city = order["city"]
        totals[city] = totals.get(city, 0) + order["amount"]

    ranked = sorted(totals.items(), key=lambda pair: pair[1], reverse=True)
    ```

    `get(city, 0)` supplies the starting value, and `sorted` orders the pairs by their second element.
  - |
    Traceback (most recent call last):
      File "C:\Users\student\Desktop\week3\report.py", line 48, in <module>
        main()
      File "C:\Users\student\Desktop\week3\report.py", line 41, in main
        ranked = totals_by_city(load("orders.csv"))
      File "C:\Users\student\Desktop\week3\report.py", line 22, in totals_by_city
        totals[city] = totals.get(city, 0) + order["amount"]
    TypeError: unsupported operand type(s) for +: 'int' and 'str'

    this is my load function

    def load(path):
        # my file always has a header so I skip it
        rows = []
        with open(path) as f:
            next(f)
            for line in f:
                customer, city, amount = line.split(",")
                rows.append({"customer": customer, "city": city, "amount": amount})
        return rows

    and the file looks like
    customer,city,amount
    Ana,Lyon,40.50
    Bo,Oslo,75
    Cy,Lyon,
  - |
    Everything read from a text file is a string, so `amount` is `"40.50\n"` rather than a number. There is also a second problem waiting for you: the last row has no amount, and `float("")` raises a `ValueError`.

    ```python
    def load(path):
        rows = []
        with open(path, encoding="utf-8") as f:
            next(f)
            for line in f:
                line = line.strip()
                if not line:
                    continue
                customer, city, amount = line.split(",")
                rows.append({
                    "customer": customer,
                    "city": city,
                    "amount": float(amount) if amount else 0.0,
                })
        return rows
    ```

    What changed:

    1. `strip()` removes the newline at the end of each line.
    2. Blank lines are skipped.
    3. The amount is converted, and an empty one counts as zero.

    Note that splitting on commas will break if a name contains a comma. The `csv` module handles that case if you are ever allowed to import it.
  - and in javascript?
  - |
    ```javascript
    const totals = new Map();
    for (const { city, amount } of orders) {
      totals.set(city, (totals.get(city) ?? 0) + Number(amount));
    }
    const ranked = Array.from(totals).sort((a, b) => b[1] - a[1]);
    ```

    Keep the `Number(...)` call. Unlike Python, JavaScript will not complain when you add a string to a number; it will quietly join them, and your total would come out as `"040.5055"`.
  - what is a lambda anyway, explain like im 10
  - |
    Imagine you ask a friend to line up a pile of books. They ask, "By what?" You could write a whole instruction booklet and give it a title, or you could just scribble "by thickness" on a sticky note.

    A normal function made with `def` is the booklet. A lambda is the sticky note: a tiny instruction with no name that you hand over, use once and throw away.

    So `lambda pair: pair[1]` is a note that says "when you get a pair, look at the second thing in it."
- at: "2026-09-17T21:40"
  topics: [g1-react-loop]
  turns:
  - |
    why does this keep calling the api forever

    import { useEffect, useState } from "react";

    export default function RecipeList({ category }) {
      const [recipes, setRecipes] = useState([]);
      const [loading, setLoading] = useState(false);
      // we always show vegetarian first, 20 per page
      const filters = { category, vegetarian: true, limit: 20 };

      useEffect(() => {
        setLoading(true);
        fetch("/api/recipes?" + new URLSearchParams(filters))
          .then((res) => res.json())
          .then((data) => {
            setRecipes(data.items);
            setLoading(false);
          });
      }, [filters]);

      if (loading) return <p>Loading...</p>;

      return (
        <ul className="recipes">
          {recipes.map((r) => (
            <li>
              <img src={r.photo} />
              <h3>{r.title}</h3>
              <span>{r.minutes} min</span>
            </li>
          ))}
        </ul>
      );
    }
  - |
    The loop comes from `filters`. It is a new object on every render, and React compares dependencies by identity. The effect runs, sets state, causes a render, sees a "different" `filters` and runs again.

    Build the object inside the effect and depend on the primitive value instead:

    ```jsx
    useEffect(() => {
      const controller = new AbortController();
      const query = new URLSearchParams({ category, vegetarian: true, limit: 20 });

      setLoading(true);
      fetch(`/api/recipes?${query}`, { signal: controller.signal })
        .then((res) => res.json())
        .then((data) => {
          setRecipes(data.items);
          setLoading(false);
        })
        .catch((error) => {
          if (error.name !== "AbortError") setLoading(false);
        });

      return () => controller.abort();
    }, [category]);
    ```

    A few other things to tidy up:

    1. **Add a key** to each list item, such as `<li key={r.id}>`.
    2. **Add alt text** to the image for screen readers.
    3. **Check `res.ok`**, because `fetch` does not reject on a 404 or 500.

    The abort controller also prevents a slow response for an old category from overwriting a newer one.
  - it still calls twice
  - |
    Two calls on first load is expected in development. Strict Mode mounts the component, runs the cleanup and mounts it again, to expose effects that do not clean up after themselves. In the network tab, the first request should show as cancelled. A production build makes only one call.
  - ok now make the cards go in a grid, 3 across on laptop and 1 on a phone. the photos are all different sizes and it looks awful, they should be the same height without getting squashed. dont use tailwind for this one
  - |
    This plain CSS will do it:

    ```css
    .recipes {
      display: grid;
      grid-template-columns: 1fr;
      gap: 1.25rem;
      padding: 0;
      list-style: none;
    }

    .recipes li {
      overflow: hidden;
      border: 1px solid #ddd;
      border-radius: 10px;
    }

    .recipes img {
      display: block;
      width: 100%;
      aspect-ratio: 4 / 3;
      object-fit: cover;
    }

    @media (min-width: 900px) {
      .recipes {
        grid-template-columns: repeat(3, 1fr);
      }
    }
    ```

    The important pair is `aspect-ratio` and `object-fit`. The first gives every photo the same box, and the second crops the picture to fill that box instead of stretching it. If the crop cuts off the interesting part, adjust it with `object-position: top`.

    You can add another breakpoint at around 600px with two columns if tablets look too sparse.
  - give me 5 names for a recipe site
  - |
    1. Second Helping
    2. The Crooked Ladle
    3. Pinch and Pour
    4. Tuesday Table
    5. Low Simmer
  - 5 more, less cute
  - |
    1. Daily Kitchen
    2. Recipe Index
    3. Plain Cooking
    4. Meal Notes
    5. Home Course

    Check domain and trademark availability before settling on one, as plain names tend to be taken.
- at: "2026-09-29T08:05"
  topics: [g1-java-quiz]
  turns:
  - |
    Question 1 (2 points)
    Which statement about a Java interface is true?
    a) It can be instantiated with new
    b) A class can implement only one
    c) It can contain default methods with a body
    d) Its fields are private unless stated otherwise

    Question 2 (2 points)
    String a = new String("cat"); String b = new String("cat"); System.out.println(a == b);
    a) true
    b) false
    c) cat
    d) compilation error

    Question 3 (2 points)
    You are a developer at a library. You need to store member numbers so that there are no duplicates and they are always in ascending order. Which collection do you choose?
    a) ArrayList
    b) HashSet
    c) TreeSet
    d) LinkedList

    Question 4 (2 points)
    Which of these is a checked exception?
    a) NullPointerException
    b) IOException
    c) ArithmeticException
    d) ClassCastException

    Question 5 (2 points)
    What is the value of 7 / 2 * 2.0?
    a) 7.0
    b) 6.0
    c) 6
    d) 1.75
  - |
    Here are the answers with a brief explanation of each:

    1. **c) It can contain default methods with a body.** These were introduced in Java 8. A class may implement many interfaces, and interface fields are always public, static and final.

    2. **b) false.** The `==` operator compares references, and each `new String(...)` creates a separate object. Use `a.equals(b)` to compare the contents.

    3. **c) TreeSet.** A set rejects duplicates, and a `TreeSet` also keeps its elements sorted. A `HashSet` makes no promise about order.

    4. **b) IOException.** The compiler requires you to catch or declare it. The other three extend `RuntimeException` and are unchecked.

    5. **b) 6.0.** The expression is evaluated from left to right. `7 / 2` is integer division and gives 3, and multiplying by `2.0` gives a double.
  - r u sure about 5? my friend got 7.0
  - |
    Yes, it is 6.0. Division and multiplication have the same precedence, so `7 / 2` happens first, while both values are still integers, and the remainder is discarded. You would get 7.0 from `7 / 2.0 * 2` or from `2.0 * 7 / 2`.
  - Write a class BankAccount with deposit and withdraw. The owner is called Maria and she starts with 500. Balance must never go below zero. Make it look like a beginner level, we did not learn BigDecimal yet
  - |
    ```java
    public class BankAccount {
        private String owner;
        private double balance;

        public BankAccount(String owner, double balance) {
            this.owner = owner;
            this.balance = balance;
        }

        public void deposit(double amount) {
            if (amount > 0) {
                balance = balance + amount;
            }
        }

        public boolean withdraw(double amount) {
            if (amount <= 0 || amount > balance) {
                return false;
            }
            balance = balance - amount;
            return true;
        }

        public double getBalance() {
            return balance;
        }

        public static void main(String[] args) {
            BankAccount account = new BankAccount("Maria", 500);
            account.deposit(120);
            System.out.println(account.withdraw(900));
            System.out.println(account.getBalance());
        }
    }
    ```

    The program prints `false` and then `620.0`. Because the fields are private, the balance can only be changed through the two methods, which is an example of encapsulation.
  - overloading vs overriding
  - |
    **Overloading** means several methods have the same name but different parameter lists. The compiler picks one by looking at the arguments. For example, `deposit(double amount)` and `deposit(double amount, String note)` could live in the same class.

    **Overriding** means a subclass replaces a method it inherited, keeping the same name and parameters. The choice is made while the program runs, based on the actual type of the object. For example, a `SavingsAccount` could override `withdraw` to charge a fee.

    | | Overloading | Overriding |
    |---|---|---|
    | Parameters | Must differ | Must match |
    | Needs inheritance | No | Yes |
    | Decided at | Compile time | Run time |
    | Static methods | Allowed | Hidden, not overridden |

    It is good practice to write `@Override` above an overriding method, so that a spelling mistake becomes a compile error.
  - in one sentence
  - Overloading is the same name with different parameters, while overriding is a subclass giving an inherited method a new body.
- at: "2026-10-06T16:55"
  topics: [g1-cover-letter]
  turns:
  - |
    an applicant sent this, rate it out of 10

    Dear Hiring Team,

    My name is Tobias Wrenfield and I am writing to apply for the Junior Backend Developer position at Harbourlight Software. I live in Bristol and I graduated last summer with a degree in geography, after which I completed a sixteen-week coding bootcamp. I have always been passionate about technology, ever since my father brought home a broken laptop and told me I could keep it if I fixed it.

    I currently work at a garden centre, where I built a small Flask application that tracks which plants need watering. My manager says it saves the team three hours a week. I use Python every day and I prefer PostgreSQL to any other database. I am also learning Go in the evenings. I am a hard worker, a team player and a fast learner who thinks outside the box.

    I do not have commercial experience, and I realise that other candidates are probably more qualified than I am. However, I never give up on a problem. In my spare time I coach an under-elevens hockey team and walk my two greyhounds. My notice period is four weeks and I am unable to attend interviews on Fridays.

    Yours faithfully,
    Tobias Wrenfield
  - |
    I would give it **6 out of 10**. There is a promising candidate here, but the letter undersells him.

    **Strengths**

    1. The watering application is real evidence. He noticed a problem, built something and can state the benefit.
    2. The tone is sincere and easy to read.
    3. Coaching suggests patience and communication skills.

    **Weaknesses**

    1. He says nothing about the company, so the letter could have been sent anywhere.
    2. "Hard worker", "team player" and "outside the box" are claims without support.
    3. The third paragraph argues against hiring him.
    4. There is no link to any code, and no mention of testing or version control.

    For a junior role, a working tool with actual users counts for more than polished prose. A short screening call would be a reasonable next step.
  - what should someone ask him in a screening call? keep it to things that can be answered in 20 minutes without a whiteboard, and nothing that is just trivia
  - |
    Here are six questions that fit into twenty minutes:

    1. **Walk me through what happens when someone marks a plant as watered.** This shows whether he understands the path from request to database.
    2. **What tables did you create, and what would you change now?** Look for reflection rather than a perfect design.
    3. **Tell me about a time it broke.** A good answer describes how he narrowed down the cause.
    4. **What did your colleagues ask for that you had not expected?** This tests whether he listens to users.
    5. **If the machine it runs on died tonight, what would be lost?** This opens up backups and source control.
    6. **What do you do when you have been stuck for an hour?** You want a balance of persistence and asking for help.

    Leave the last three minutes for his questions, and ask every candidate a comparable set so that you can judge them fairly.
  - flask vs fastapi
  - |
    Both are lightweight Python web frameworks, but they are aimed at slightly different jobs.

    **Flask** is older and very flexible. It is a natural fit for sites that render HTML templates, and there is an extension for nearly everything. Validation and API documentation are things you add yourself.

    **FastAPI** is designed for JSON APIs. It reads your type hints to validate requests, generates interactive documentation automatically and supports `async` throughout.

    As a rule of thumb:

    - Choose Flask for a small site with forms and pages.
    - Choose FastAPI for a service consumed by a mobile app or a separate front end.
    - Consider Django if you need accounts, an admin area and migrations on the first day.

    Speed is rarely the deciding factor, since most applications spend their time waiting on the database.
  - write a polite rejection just in case, 3 lines
  - |
    Thank you for applying for the Junior Backend Developer role and for telling us about your project.
    After careful consideration, we have decided to continue with other candidates on this occasion.
    We appreciate the time you took and wish you every success in your search.
- at: "2026-10-15T11:20"
  topics: [g1-typescript-types]
  turns:
  - "Element implicitly has an 'any' type because expression of type 'string' can't be used to index type '{ small: number; medium: number; large: number; }'. what does it want from me"
  - |
    TypeScript knows that your object has exactly three keys, but the value you are indexing with could be any string at all. It cannot prove that the lookup will succeed.

    **Option 1: narrow the type of the key.** This is the best choice when you control the callers.

    ```ts
    const prices = { small: 3, medium: 4, large: 5 };
    type Size = keyof typeof prices;

    function priceOf(size: Size) {
      return prices[size];
    }
    ```

    **Option 2: check at run time.** Use this when the string comes from a form or a URL.

    ```ts
    function isSize(value: string): value is Size {
      return Object.hasOwn(prices, value);
    }

    if (isSize(input)) {
      console.log(prices[input]);
    }
    ```

    **Option 3: widen the object.** If arbitrary keys really are allowed, declare it as `Record<string, number | undefined>` and handle the missing case.

    Casting with `as Size` also silences the error, but it does not protect you from a bad value.
  - cant i just put any
  - |
    You can, and it will compile. The cost is that `prices["smal"]` will return `undefined`, your total will become `NaN`, and nothing will warn you. Since `keyof typeof prices` is only one extra line, it is usually worth it.
  - i have an api that returns either {ok true, data} or {ok false, error}. right now i made both fields optional and i have exclamation marks all over the place. is there a proper way
  - |
    Yes, this is exactly what a discriminated union is for:

    ```ts
    type Result<T> =
      | { ok: true; data: T }
      | { ok: false; error: string };

    function show(result: Result<{ title: string }>) {
      if (!result.ok) {
        console.error(result.error);
        return;
      }
      console.log(result.data.title);
    }
    ```

    Because `ok` has a different literal type in each branch, checking it tells the compiler which shape you are holding. That brings three benefits:

    1. The non-null assertions disappear.
    2. You cannot read `data` without checking for failure first.
    3. Impossible states, such as success with an error message, cannot be constructed.

    Bear in mind that types are erased at run time. If the server might send something else, validate the response where it enters your program.
  - same thing in rust pls
  - |
    Rust has this built in as `Result<T, E>`:

    ```rust
    struct Post {
        title: String,
    }

    fn show(result: Result<Post, String>) {
        match result {
            Ok(post) => println!("{}", post.title),
            Err(error) => eprintln!("{error}"),
        }
    }
    ```

    The `match` must cover both cases or the program will not compile. Inside a function that itself returns a `Result`, you can write `let post = fetch()?;` to pass the error up to the caller. The nearest equivalent of the exclamation mark is `.unwrap()`, which panics on failure.
  - is crab the official mascot
  - Ferris the crab is the unofficial mascot, although the community has adopted it so thoroughly that the difference hardly matters. The name is a pun on "ferrous", and Rust programmers call themselves Rustaceans.
- at: "2026-10-27T19:02"
  topics: [g1-docker-video]
  turns:
  - |
    summarize this

    hey everyone welcome back so today i want to talk about why your docker images are enormous and i'm not judging because mine were too so i've been a freelancer for about nine years now and last month i moved to a cabin where my internet is basically a damp piece of string and i noticed every deploy was pushing one point four gigs for what is honestly a to do app so first thing look at your base image i was using the full node image and you just don't need a compiler and half of debian to serve some json so i switched to slim and i always use slim now second thing and this is the one everybody gets wrong is the order so if you copy your whole folder and then run install then every time you touch a readme it installs everything again so copy the package files first install then copy the rest um sorry that's my cat she's called biscuit she does this every video okay third thing docker ignore i was literally shipping my git folder and a file with my keys in it which yeah don't do that and then the last one is multi stage so you build in one stage and you only carry the output across to the second and with all that i got down to a hundred and ninety megs people in the comments are going to say use alpine and you can but i got burned by native modules once so anyway next tuesday i'm doing compose hit subscribe if you want that see you
  - |
    The speaker explains how they reduced a Node.js Docker image from 1.4 GB to 190 MB with four changes:

    1. **Use a smaller base image.** The slim variant leaves out build tools that a running application does not need.
    2. **Order the steps for caching.** Copy the package files and install dependencies before copying the source, so that small edits do not trigger a reinstall.
    3. **Add a `.dockerignore` file.** This keeps the Git history and secret files out of the image.
    4. **Use a multi-stage build.** Compile in one stage and copy only the result into the final one.

    They acknowledge that Alpine is smaller still, but avoid it after having trouble with native modules. The next video will cover Docker Compose.
  - write the dockerfile he describes
  - |
    The transcript does not show the file, but this follows all of the advice:

    ```dockerfile
    FROM node:22-slim AS build
    WORKDIR /app
    COPY package.json package-lock.json ./
    RUN npm ci
    COPY . .
    RUN npm run build && npm prune --omit=dev

    FROM node:22-slim
    ENV NODE_ENV=production
    WORKDIR /app
    COPY --from=build /app/package.json ./
    COPY --from=build /app/node_modules ./node_modules
    COPY --from=build /app/dist ./dist
    USER node
    EXPOSE 3000
    CMD ["node", "dist/server.js"]
    ```

    Put this beside it as `.dockerignore`:

    ```
    .git
    .env
    node_modules
    dist
    coverage
    ```

    I have assumed that the build writes to `dist` and that the entry point is `server.js`, so change those to match the project. Build it with `docker build -t todo .` and check the size with `docker images todo`.
  - i still dont really get the difference between image and container and volume, every explanation uses shipping metaphors and they make it worse. try it without any ships
  - |
    Think of a video game on an old console.

    - The **image** is the game disc. It is read-only, and every copy is identical.
    - A **container** is one session of playing. You can start several from the same disc, and each has its own state. When you remove the container, that state is gone.
    - A **volume** is the memory card. It sits outside the session, so whatever you save there is still available the next time, even with a newer edition of the disc.

    That is why a database in Docker needs a volume. Without one, its files are written inside the container, and replacing the container throws them away. Merely stopping a container is more like pausing: its files stay until you remove it.
  - turn that into a tweet
  - "Docker without the ships: the image is the game disc, the container is you playing it, and the volume is the memory card. No memory card, no saved database."
- at: "2026-11-05T10:31"
  topics: [g1-spring-error]
  turns:
  - |
    2026-11-05T10:22:41.118 ERROR 18244 --- [nio-8080-exec-3] o.a.c.c.C.[dispatcherServlet] : Servlet.service() threw exception
    org.hibernate.LazyInitializationException: failed to lazily initialize a collection of role: com.example.clinic.Owner.pets: could not initialize proxy - no Session
        at org.hibernate.collection.spi.AbstractPersistentCollection.throwLazyInitializationException(AbstractPersistentCollection.java:634)
        at org.hibernate.collection.spi.AbstractPersistentCollection.initialize(AbstractPersistentCollection.java:613)
        at org.hibernate.collection.spi.PersistentBag.iterator(PersistentBag.java:366)
        at com.example.clinic.OwnerMapper.toDto(OwnerMapper.java:19)
        at com.example.clinic.OwnerController.getOwner(OwnerController.java:37)
        at java.base/java.lang.reflect.Method.invoke(Method.java:580)
        at org.springframework.web.servlet.DispatcherServlet.doDispatch(DispatcherServlet.java:1089)
        ... 47 common frames omitted

    hello sir i am follow tutorial and this is coming, yesterday was working
  - |
    The `pets` collection is loaded lazily, meaning that Hibernate fetches it only when it is first used. Your mapper uses it in the controller, after the transaction has ended and the database session has closed.

    **Fix 1: fetch the pets together with the owner.**

    ```java
    public interface OwnerRepository extends JpaRepository<Owner, Long> {
        @EntityGraph(attributePaths = "pets")
        Optional<Owner> findWithPetsById(Long id);
    }
    ```

    **Fix 2: do the mapping inside a transaction.**

    ```java
    @Transactional(readOnly = true)
    public OwnerDto getOwner(Long id) {
        Owner owner = repository.findById(id).orElseThrow();
        return mapper.toDto(owner);
    }
    ```

    If it worked yesterday, check whether a later step of the tutorial set `spring.jpa.open-in-view=false`. That setting is sensible, but it reveals exactly this kind of problem.
  - why not only put EAGER
  - |
    It would remove the error, but then the pets would be loaded every time you load an owner, including on pages that never show them. With a list of 200 owners, that can mean 201 queries. It is better to leave the relationship lazy and ask for the pets in the queries that need them.
  - now is working thanks. please how i can write unit test for this service, i never write test before and tutorial is skip this part. explain with simple english
  - |
    A unit test has three steps: prepare, call, check. We use a fake repository, called a mock, so no database is needed.

    ```java
    @ExtendWith(MockitoExtension.class)
    class OwnerServiceTest {
        @Mock OwnerRepository repository;
        @Mock OwnerMapper mapper;
        @InjectMocks OwnerService service;

        @Test
        void failsWhenOwnerIsMissing() {
            when(repository.findById(7L)).thenReturn(Optional.empty());

            assertThrows(NoSuchElementException.class, () -> service.getOwner(7L));
        }
    }
    ```

    1. `@Mock` makes a fake object.
    2. `@InjectMocks` makes your real service and gives it the fakes.
    3. `when(...)` tells the fake what to answer.
    4. `assertThrows` checks that the right error happens.

    Put the file in `src/test/java` and run `mvn test`. After this one passes, write a second test where the owner exists.
  - correct grammar "I have fix the bug and add test, please to review when you are free"
  - I have fixed the bug and added a test. Please review it when you have time.
- at: "2026-11-14T23:10"
  topics: [g1-game-scripts]
  turns:
  - im making a platformer in unity and my guy can jump forever in mid air. he is a frog with a sword. i want him to only jump twice and then he has to touch the ground
  - |
    Keep a count of the jumps that remain, and refill it when the frog lands.

    ```csharp
    using UnityEngine;

    public class FrogJump : MonoBehaviour
    {
        public float jumpSpeed = 11f;
        public Transform feet;
        public LayerMask ground;

        Rigidbody2D body;
        int jumpsLeft;

        void Awake() => body = GetComponent<Rigidbody2D>();

        void Update()
        {
            bool grounded = Physics2D.OverlapCircle(feet.position, 0.1f, ground);
            if (grounded && body.linearVelocity.y <= 0.01f) jumpsLeft = 2;

            if (Input.GetButtonDown("Jump") && jumpsLeft > 0)
            {
                body.linearVelocity = new Vector2(body.linearVelocity.x, jumpSpeed);
                jumpsLeft--;
            }
        }
    }
    ```

    To set it up:

    1. Create an empty child object at the frog's feet and drag it into the **Feet** field.
    2. Put your platforms on a layer called Ground.
    3. Select that layer in the script's **Ground** field.

    In versions before Unity 6, write `velocity` instead of `linearVelocity`.
  - now he doesnt jump at all
  - |
    That means the ground check never succeeds, so the counter stays at zero. Check these in order:

    1. The **Ground** dropdown on the script is not set to Nothing.
    2. The platforms are actually assigned to that layer. Creating the layer is not enough.
    3. The platforms have a 2D collider rather than a 3D one.
    4. The feet object sits at the very bottom of the frog's collider.

    Adding `Debug.Log(grounded);` will show you when it starts working.
  - it was the layer lol. write his intro speech, first person
  - |
    My name is Sir Puddock, and I have lived in Mirrormere all my life. I had four hundred brothers and I remember every one of their names, mostly because they were all called Puddock.

    Last spring the Heron King drank our pond. All of it. My mother now lives in a teacup.

    I am not a brave frog. I am allergic to pollen, I dislike heights, and I found this sword in a cocktail. But I can jump, and when there is nothing beneath me but air, I have discovered that I can jump once more.

    Only once, mind you. Then I need a sit down.
  - haha ok actually my cousin says godot is easier so show me the jump thing in godot too, i might try both this weekend and see which one annoys me less
  - |
    In Godot 4, attach this to a `CharacterBody2D`:

    ```gdscript
    extends CharacterBody2D

    const SPEED = 220.0
    const JUMP_SPEED = -380.0
    var jumps_left = 2

    func _physics_process(delta):
        if is_on_floor():
            jumps_left = 2
        else:
            velocity += get_gravity() * delta

        if Input.is_action_just_pressed("ui_accept") and jumps_left > 0:
            velocity.y = JUMP_SPEED
            jumps_left -= 1

        velocity.x = Input.get_axis("ui_left", "ui_right") * SPEED
        move_and_slide()
    ```

    Floor detection is built in, so there is no feet object to set up. The jump speed is negative because the y axis points downwards in 2D. The body needs a `CollisionShape2D` child, and the platforms can be `StaticBody2D` nodes with shapes of their own.
- at: "2026-11-23T13:47"
  topics: [g1-c-pointers]
  turns:
  - |
    Lab 6: Dynamic memory (due Friday 23:59, 15% of the module mark)

    You work for a small radio station and have been asked to manage the evening playlist. Implement a singly linked list in C. Each node stores a title of at most 63 characters and a duration in seconds.

    Requirements
    1. append() adds a song at the end of the list.
    2. reverse() reverses the list in place. You must not allocate new nodes.
    3. destroy() releases all memory.
    4. Never use global variables. Always check the result of malloc.
    5. Your code must compile with -Wall -Wextra without warnings and show no leaks.

    Late submissions lose ten percent a day. My office hours are on Wednesdays from two until four in room B17, and I do not answer email at weekends.

    my attempt at 3, it segfaults sometimes:

    void destroy(Song *head) {
        for (Song *p = head; p != NULL; p = p->next) {
            free(p);
        }
    }
  - |
    The loop reads `p->next` after `p` has been freed. That is a use-after-free, which is undefined behaviour. Sometimes the old value happens to still be there and sometimes it is not, which is why the crash comes and goes.

    Save the next pointer before releasing the node:

    ```c
    void destroy(Song *head) {
        while (head != NULL) {
            Song *next = head->next;
            free(head);
            head = next;
        }
    }
    ```

    The caller's pointer is left dangling afterwards, so set it to `NULL` if the variable stays in scope.

    To catch this kind of mistake reliably, compile with the address sanitizer:

    ```
    gcc -g -Wall -Wextra -fsanitize=address playlist.c -o playlist
    ```

    It reports the line of the bad access, the line where the memory was freed, and any leaks at exit.
  - hint for 2, dont give me the code
  - |
    Walk along the list once, turning each arrow round as you pass it. You will need three pointers: the node behind you, the node you are on and the node ahead.

    Two questions to think about: what should the old first node point to when you finish, and what must you save before you overwrite `next`? Draw three boxes on paper and try it there first.
  - I think prev starts as NULL, then I save next, point current at prev, and move both forward. but then when the loop ends current is NULL so what do I return?? feels like I lost the list
  - |
    You have the algorithm exactly right, and you have not lost the list. Follow it for A, B and C:

    | After step | prev | current | Reversed so far |
    |---|---|---|---|
    | start | NULL | A | empty |
    | 1 | A | B | A |
    | 2 | B | C | B, A |
    | 3 | C | NULL | C, B, A |

    When `current` falls off the end, `prev` is holding the last node that you visited, which is the new head. Return that.

    It handles the edge cases too. For an empty list the loop never runs and you return `NULL`, and a single node simply ends up pointing at `NULL` again. Remember to store the result in the caller, or the old head will look like a list of one song.
  - big o?
  - O(n) time, since each node is visited once, and O(1) extra space, since you only use three pointers however long the list is.
- at: "2026-11-29T09:15"
  topics: [g1-regex-php]
  turns:
  - need a regex for order codes like AB-2024-00173, two capital letters, a year starting with 20, then exactly five digits. they appear in the middle of emails so it has to find all of them
  - |
    Use this pattern:

    ```
    \b[A-Z]{2}-20\d{2}-\d{5}\b
    ```

    Here is what each part does:

    1. `\b` is a word boundary, which stops the match from starting in the middle of a longer code.
    2. `[A-Z]{2}` matches two capital letters.
    3. `-20\d{2}-` matches a year from 2000 to 2099 between hyphens.
    4. `\d{5}` matches five digits.
    5. The final `\b` rejects codes that continue with a sixth digit.

    In Python, for example:

    ```python
    import re

    codes = re.findall(r"\b[A-Z]{2}-20\d{2}-\d{5}\b", body)
    ```

    Some mail programs replace hyphens with longer dashes. If codes go missing, normalise those characters before searching.
  - php not python
  - |
    ```php
    preg_match_all('/\b[A-Z]{2}-20\d{2}-\d{5}\b/', $body, $matches);
    $codes = array_values(array_unique($matches[0]));
    ```

    The second line removes repeats, which are common when an email quotes earlier replies.
  - |
    is this ok to look them up: $result = mysqli_query($db, "SELECT * FROM orders WHERE code = '" . $_GET['code'] . "'"); echo "Results for " . $_GET['code']; it works when I try it
  - |
    It works for ordinary input, but it has two serious security problems.

    1. **SQL injection.** The visitor's text becomes part of the query, so they could read orders that are not theirs.
    2. **Cross-site scripting.** The same text is printed into the page without escaping.

    Use a prepared statement, and escape on output:

    ```php
    $code = $_GET['code'] ?? '';

    $statement = $db->prepare('SELECT code, status, total FROM orders WHERE code = ?');
    $statement->bind_param('s', $code);
    $statement->execute();
    $order = $statement->get_result()->fetch_assoc();

    echo 'Results for ' . htmlspecialchars($code, ENT_QUOTES, 'UTF-8');
    ```

    Also, since the codes are sequential, anybody can guess their neighbour's. Check that the order belongs to the person who is signed in before showing it.
  - ty
  - You're welcome! It is worth searching the rest of the code for other queries built by joining strings, since they tend to come in groups.
prompts:
- {kind: silent, text: "how do I merge two dicts in python"}
- {kind: silent, text: "I have a list of tuples and I want to sort by the last element, how"}
- {kind: silent, text: "when should you use useMemo in react"}
- {kind: silent, text: "css to keep a footer at the bottom of a short page"}
- {kind: silent, text: "Explain the difference between an abstract class and an interface in Java."}
- {kind: silent, text: "write a cover letter template for a junior QA role"}
- {kind: silent, text: "typescript unknown vs never"}
- {kind: silent, text: "what does the borrow checker in rust actually check"}
- {kind: silent, text: "docker CMD and ENTRYPOINT whats the difference"}
- {kind: silent, text: "please explain dependency injection in spring with easy example"}
- {kind: silent, text: "make a camera follow the player smoothly in unity 2d"}
- {kind: silent, text: "How do you detect a cycle in a linked list?"}
- {kind: silent, text: "regex for a hex colour code"}
- {kind: silent, text: "how to hash a password in php"}
- {kind: silent, text: "ValueError: too many values to unpack (expected 2) meaning"}
- {kind: silent, text: "give me 10 interview questions about REST APIs"}
- {kind: silent, text: "is malloc or calloc faster and why"}
- {kind: silent, text: "write a debounce function in javascript with comments"}
- {kind: silent, text: "mock vs stub vs fake in unit testing"}
- {kind: silent, text: "what is the big o of heap sort"}
- {kind: silent, text: "why do onions make you cry"}
- {kind: silent, text: "Write a limerick about a lighthouse keeper who is afraid of the dark"}
- {kind: silent, text: "capital of burkina faso"}
- {kind: silent, text: "so I was watching a thing about octopuses, do they really have three hearts?"}
- {kind: silent, text: "translate 'the shop is closed on mondays' to italian"}
- {kind: silent, text: "how long is a marathon in yards"}
- {kind: silent, text: "Summarise Macbeth in five sentences."}
- {kind: silent, text: "how does a sailing boat go upwind"}
- {kind: silent, text: "another word for reluctant"}
- {kind: silent, text: "rules of backgammon quickly"}
- {kind: silent, text: "hey hey"}
- {kind: silent, text: "cheers, that did it"}
- {kind: silent, text: "no not like that"}
- {kind: silent, text: "buenas tardes"}
- {kind: silent, text: "you there?"}
- {kind: silent, text: "ok sounds good"}
- {kind: silent, text: "ugh"}
- {kind: silent, text: "danke dir!"}
- {kind: silent, text: "wait sorry wrong window"}
- {kind: silent, text: "こんにちは"}
